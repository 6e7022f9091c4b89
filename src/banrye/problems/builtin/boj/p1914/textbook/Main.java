// Exact count 2^N - 1, then three-step recursion for the moves when N <= 20.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.math.BigInteger;

public class Main {
    static void moveTower(int discs, int source, int spare, int target, StringBuilder output) {
        if (discs == 1) {
            output.append(source).append(' ').append(target).append('\n');
            return;
        }
        moveTower(discs - 1, source, target, spare, output);
        output.append(source).append(' ').append(target).append('\n');
        moveTower(discs - 1, spare, source, target, output);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int discs = Integer.parseInt(reader.readLine().trim());
        StringBuilder output = new StringBuilder();
        BigInteger moveCount = BigInteger.valueOf(2).pow(discs).subtract(BigInteger.ONE);
        output.append(moveCount).append('\n');
        if (discs <= 20) {
            moveTower(discs, 1, 2, 3, output);
        }
        System.out.print(output);
    }
}
