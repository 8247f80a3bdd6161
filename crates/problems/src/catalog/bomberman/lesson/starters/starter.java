import java.util.*;

class Main {
    // In a row, '.' is an empty cell and 'O' a bomb.
    static List<String> bomberMan(int n, List<String> grid) {
        // TODO: return the rows at the end of second n.
        return grid;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        in.nextInt(); // The columns, which are each row's length.
        int n = in.nextInt();
        List<String> grid = new ArrayList<>();
        for (int row = 0; row < rows; row++) grid.add(in.next());
        System.out.println(String.join("\n", bomberMan(n, grid)));
    }
}
