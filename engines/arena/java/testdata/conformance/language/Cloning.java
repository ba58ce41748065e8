/** Object.clone copies the fields of an object that allows it. */
public class Cloning {
    static class Sheep implements Cloneable {
        long weight = 1L << 35;
        int[] legs = {4};

        public Sheep clone() throws CloneNotSupportedException {
            return (Sheep) super.clone();
        }
    }

    static class Lamb extends Sheep {
        String name = "lamb";
    }

    static class Goat {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    public static void main(String[] args) throws Exception {
        Sheep first = new Lamb();
        int hash = first.hashCode();
        Sheep second = first.clone();
        second.weight++;
        second.legs[0]--;
        System.out.println(first.weight + " " + second.weight + " " + first.legs[0] + " " + ((Lamb) second).name + " " + (second.hashCode() == hash));
        try {
            new Goat().copy();
        } catch (CloneNotSupportedException e) {
            System.out.println(e);
        }
    }
}
