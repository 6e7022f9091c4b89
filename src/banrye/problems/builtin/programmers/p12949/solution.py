Matrix = list[list[int]]


def solve(arr1: Matrix, arr2: Matrix) -> Matrix:
    columns = list(zip(*arr2, strict=True))
    return [
        [sum(a * b for a, b in zip(row, column, strict=True)) for column in columns] for row in arr1
    ]


def brute(arr1: Matrix, arr2: Matrix) -> Matrix:
    """Builds each row as a weighted sum of the rows of arr2."""
    product = []
    for weights in arr1:
        total = [0] * len(arr2[0])
        for k, weight in enumerate(weights):
            total = [so_far + weight * arr2[k][j] for j, so_far in enumerate(total)]
        product.append(total)
    return product
