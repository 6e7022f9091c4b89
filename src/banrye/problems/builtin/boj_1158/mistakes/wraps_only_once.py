# The index is wrapped by one subtraction, too little once K exceeds the people left.
n, k = map(int, input().split())
people = list(range(1, n + 1))
order = []
index = 0
while people:
    index += k - 1
    if index >= len(people):
        index -= len(people)
    order.append(people.pop(index))
print("<" + ", ".join(map(str, order)) + ">")
