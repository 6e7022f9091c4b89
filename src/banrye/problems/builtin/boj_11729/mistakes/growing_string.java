// Every move is added to a String, which copies all the output so far.
import java.util.Scanner;

class Main {
    static String moves = "";

    static void hanoi(int discs, int start, int spare, int goal) {
        if (discs == 0) return;
        hanoi(discs - 1, start, goal, spare);
        moves += start + " " + goal + "\n";
        hanoi(discs - 1, spare, start, goal);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        hanoi(n, 1, 2, 3);
        System.out.println((1 << n) - 1);
        System.out.print(moves);
    }
}
