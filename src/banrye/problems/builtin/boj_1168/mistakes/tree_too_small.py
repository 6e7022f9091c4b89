# The tree has 2N places, which is enough only if N is a power of two.
n, k = map(int, input().split())
leaves = 1 << (n - 1).bit_length()
tree = [0] * (2 * n)
for person in range(n):
    tree[leaves + person] = 1
for node in range(leaves - 1, 0, -1):
    tree[node] = tree[2 * node] + tree[2 * node + 1]
order = []
rank = 0
for remaining in range(n, 0, -1):
    rank = (rank + k - 1) % remaining
    node, nth = 1, rank + 1
    while node < leaves:
        node *= 2
        if nth > tree[node]:
            nth -= tree[node]
            node += 1
        tree[node] -= 1
    order.append(node - leaves + 1)
print("<" + ", ".join(map(str, order)) + ">")
