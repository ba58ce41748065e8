public class GenericFieldsAndArrays {
    static class Cell<T> {
        T value;
        @SuppressWarnings("unchecked")
        T[] all = (T[]) new Object[2];
        T first() { return all[0]; }
        void put(T t) { all[0] = value = t; }
    }

    public static void main(String[] args) {
        Cell<Integer> count = new Cell<>();
        count.put(1);
        count.value++;
        count.value += 10;
        int old = count.value--;
        Cell<String> text = new Cell<>();
        text.value += "a";
        Cell<int[]> row = new Cell<>();
        (row.value = new int[2])[1]++;
        System.out.println(count.value + " " + old + " " + count.first() + " " + text.value + " " + row.value[1] + row.value.length);
        try {
            System.out.println(count.all.length);
        } catch (ClassCastException e) {
            System.out.println("an Object[] is no Integer[]");
        }
    }
}
