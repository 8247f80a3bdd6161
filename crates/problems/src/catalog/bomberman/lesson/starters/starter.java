import java.util.*;

class Main {
    // {starter-grid}
    static List<String> bomberMan(int n, List<String> grid) {
        // {starter-todo-rows}
        return grid;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        in.nextInt(); // {starter-columns}
        int n = in.nextInt();
        List<String> grid = new ArrayList<>();
        for (int row = 0; row < rows; row++) grid.add(in.next());
        System.out.println(String.join("\n", bomberMan(n, grid)));
    }
}
