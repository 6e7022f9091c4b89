# Ranks count from 1, but the remainder is 0 for the last of those left.
n, k = map(int, input().split())
leaves = 1 << (n - 1).bit_length()
tree = [0] * leaves + [1] * n + [0] * (leaves - n)
for node in range(leaves - 1, 0, -1):
    tree[node] = tree[2 * node] + tree[2 * node + 1]
order = []
rank = 1
for remaining in range(n, 0, -1):
    rank = (rank + k - 1) % remaining
    node, nth = 1, rank
    while node < leaves:
        node *= 2
        if nth > tree[node]:
            nth -= tree[node]
            node += 1
        tree[node] -= 1
    order.append(node - leaves + 1)
print("<" + ", ".join(map(str, order)) + ">")
