// Three-step recursion: clear the smaller discs, move the largest, put them back on it.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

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
        output.append((1 << discs) - 1).append('\n');
        moveTower(discs, 1, 2, 3, output);
        System.out.print(output);
    }
}
