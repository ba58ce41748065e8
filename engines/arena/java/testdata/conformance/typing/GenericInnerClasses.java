import java.util.*;

public class GenericInnerClasses {
    static class Chain<T> implements Iterable<T> {
        class Link {
            T value;
            Link next;
            class Tag<U> { U tag; T value() { return value; } }
        }

        Link head;

        Chain<T> add(T value) {
            Link link = new Link();
            link.value = value;
            link.next = head;
            head = link;
            return this;
        }

        public Iterator<T> iterator() {
            return new Iterator<>() {
                Link at = head;
                public boolean hasNext() { return at != null; }
                public T next() { T value = at.value; at = at.next; return value; }
            };
        }
    }

    static class Words extends Chain<String> {
        int firstLength() { Link first = head; return first.value.length(); }
    }

    public static void main(String[] args) {
        Words words = new Words();
        for (String s : words.add("a").add("bcd")) System.out.println(s);
        Chain<String>.Link link = words.head.next;
        Chain<String>.Link.Tag<Integer> tag = link.new Tag<>();
        tag.tag = 4;
        System.out.println(words.firstLength() + " " + link.value.toUpperCase() + " " + (tag.tag + tag.value().length()));
    }
}
