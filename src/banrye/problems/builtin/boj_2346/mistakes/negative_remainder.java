// The remainder of a negative position is negative, and is used as an index.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        StringTokenizer tokens = new StringTokenizer(in.readLine());
        List<int[]> ring = new ArrayList<>();
        for (int i = 1; i <= n; i++) ring.add(new int[] {i, Integer.parseInt(tokens.nextToken())});
        StringBuilder order = new StringBuilder();
        int index = 0;
        while (true) {
            int[] balloon = ring.remove(index);
            order.append(balloon[0]);
            if (ring.isEmpty()) break;
            order.append(' ');
            int step = balloon[1];
            index = (index + (step > 0 ? step - 1 : step)) % ring.size();
        }
        System.out.println(order);
    }
}
