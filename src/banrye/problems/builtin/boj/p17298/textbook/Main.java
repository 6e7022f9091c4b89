// Stack of the indices that are still waiting for a greater value.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int count = Integer.parseInt(reader.readLine().trim());
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int[] values = new int[count];
        for (int index = 0; index < count; index++) {
            values[index] = Integer.parseInt(tokens.nextToken());
        }
        int[] nextGreater = new int[count];
        Arrays.fill(nextGreater, -1);
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int index = 0; index < count; index++) {
            while (!waiting.isEmpty() && values[waiting.peek()] < values[index]) {
                nextGreater[waiting.pop()] = values[index];
            }
            waiting.push(index);
        }
        StringBuilder output = new StringBuilder();
        for (int index = 0; index < count; index++) {
            if (index > 0) {
                output.append(' ');
            }
            output.append(nextGreater[index]);
        }
        System.out.println(output);
    }
}
