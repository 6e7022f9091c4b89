// Queue rotation: send K - 1 people to the back, then remove the one in front.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int people = Integer.parseInt(tokens.nextToken());
        int step = Integer.parseInt(tokens.nextToken());
        Queue<Integer> ring = new ArrayDeque<>();
        for (int person = 1; person <= people; person++) {
            ring.add(person);
        }
        StringBuilder output = new StringBuilder("<");
        while (!ring.isEmpty()) {
            for (int passed = 0; passed < step - 1; passed++) {
                ring.add(ring.poll());
            }
            output.append(ring.poll());
            if (!ring.isEmpty()) {
                output.append(", ");
            }
        }
        output.append('>');
        System.out.println(output);
    }
}
