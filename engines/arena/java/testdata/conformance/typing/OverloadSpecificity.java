import java.util.*;

public class OverloadSpecificity {
    interface Named { }
    static class Animal { }
    static class Dog extends Animal implements Named { }

    static String f(Object o) { return "Object"; }
    static String f(Animal a) { return "Animal"; }
    static String f(Dog d) { return "Dog"; }
    static String g(Object o) { return "Object"; }
    static String g(Object[] o) { return "Object[]"; }
    static String g(String[] o) { return "String[]"; }
    static <T> String h(T t) { return "T"; }
    static <T extends Animal> String h(T t) { return "T extends Animal"; }
    static String k(Collection<?> c) { return "Collection"; }
    static <T> String k(List<T> c) { return "List"; }

    public static void main(String[] args) {
        Animal a = new Dog();
        Named n = new Dog();
        System.out.println(f(a) + " " + f(n) + " " + f(null) + " " + f((Dog) a));
        System.out.println(g(new int[0]) + " " + g(new int[0][]) + " " + g(args) + " " + g(null));
        System.out.println(h(a) + " " + h(n) + " " + h(1));
        System.out.println(k(new ArrayList<>()) + " " + k(new HashSet<>()) + " " + k(List.of(1)));
    }
}
