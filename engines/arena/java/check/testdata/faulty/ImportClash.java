import java.util.List; // error import-clash(List)

class List {
}
