import java.lang.module.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Prints the JDK's packages, with the classes of those named in the arguments, and
 * then the members of each class named on standard input, in the form of jdk.txt.
 */
public class Names {
    public static void main(String[] listed) throws Exception {
        Map<String, Set<String>> packages = new TreeMap<>();
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            for (ModuleDescriptor.Exports exported : module.descriptor().exports()) {
                if (!exported.isQualified() && exported.source().startsWith("java")) packages.put(exported.source(), new TreeSet<>());
            }
            for (String file : module.open().list().filter(f -> f.matches("java.*/\\w+\\.class")).toList()) {
                String name = file.replace(".class", "").replace('/', '.');
                String home = name.substring(0, name.lastIndexOf('.'));
                if (List.of(listed).contains(home) && isOpen(load(name).getModifiers())) packages.get(home).add(load(name).getSimpleName());
            }
        }
        packages.forEach((name, classes) -> print(name + ":", classes));
        for (Scanner names = new Scanner(System.in); names.hasNextLine(); ) {
            Class<?> c = load(names.nextLine());
            Set<String> members = new TreeSet<>();
            for (Field f : c.getFields()) members.add(f.getName());
            for (Class<?> nested : c.getClasses()) members.add(nested.getSimpleName());
            for (Method m : c.getMethods()) if (!m.isBridge()) members.add(spell(m.getName(), m));
            for (Method m : c.getDeclaredMethods()) if (isOpen(m.getModifiers()) && !m.isBridge()) members.add(spell(m.getName(), m));
            for (Field f : c.getDeclaredFields()) if (isOpen(f.getModifiers())) members.add(f.getName());
            for (Constructor<?> k : c.getDeclaredConstructors()) if (isOpen(k.getModifiers())) members.add(spell("new", k));
            for (Class<?> up = c.getSuperclass(); up != null && !isOpen(up.getModifiers()); up = up.getSuperclass()) {
                for (Method m : up.getDeclaredMethods()) if (isOpen(m.getModifiers()) && !m.isBridge()) members.add(spell(m.getName(), m));
            }
            print(c.getName() + "=", members);
        }
    }

    static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, ClassLoader.getSystemClassLoader());
    }

    static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    static String spell(String name, Executable code) {
        StringJoiner params = new StringJoiner(",");
        for (Class<?> type : code.getParameterTypes()) params.add(type.getSimpleName());
        return name + "(" + (code.isVarArgs() ? params.toString().replaceAll("\\[]$", "...") : params) + ")";
    }

    static void print(String head, Set<String> names) {
        System.out.println(names.isEmpty() ? head : head + " " + String.join(" ", names) + " ");
    }
}
