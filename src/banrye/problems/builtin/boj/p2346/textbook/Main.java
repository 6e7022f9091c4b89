// Deque rotation: pop the front balloon, then turn the ring until the next one is in front.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int count = Integer.parseInt(reader.readLine().trim());
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int[] steps = new int[count];
        Deque<Integer> ring = new ArrayDeque<>();
        for (int balloon = 0; balloon < count; balloon++) {
            steps[balloon] = Integer.parseInt(tokens.nextToken());
            ring.addLast(balloon);
        }
        StringBuilder output = new StringBuilder();
        while (true) {
            int balloon = ring.pollFirst();
            output.append(balloon + 1);
            if (ring.isEmpty()) {
                break;
            }
            output.append(' ');
            int step = steps[balloon];
            if (step > 0) {
                for (int turn = 0; turn < step - 1; turn++) {
                    ring.addLast(ring.pollFirst());
                }
            } else {
                for (int turn = 0; turn < -step; turn++) {
                    ring.addFirst(ring.pollLast());
                }
            }
        }
        System.out.println(output);
    }
}
