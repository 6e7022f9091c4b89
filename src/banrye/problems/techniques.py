"""The techniques that a problem may be filed under, with their Korean names for searching."""

TECHNIQUES = {
    "backtracking": "백트래킹",
    "bfs": "너비 우선 탐색",
    "big-integer": "큰 수",
    "brute-force": "완전 탐색",
    "grid": "격자",
    "linked-list": "연결 리스트",
    "queue": "큐",
    "recursion": "재귀",
    "simulation": "시뮬레이션",
    "sorting": "정렬",
    "stack": "스택",
    "tree": "트리",
}
