// The writer is never flushed, so the end of the output is lost.
import java.io.*;
import java.util.Scanner;

class Main {
    static BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));

    static void hanoi(int discs, int start, int spare, int goal) throws IOException {
        if (discs == 0) return;
        hanoi(discs - 1, start, goal, spare);
        out.write(start + " " + goal + "\n");
        hanoi(discs - 1, spare, start, goal);
    }

    public static void main(String[] args) throws IOException {
        int n = new Scanner(System.in).nextInt();
        out.write((1 << n) - 1 + "\n");
        hanoi(n, 1, 2, 3);
    }
}
