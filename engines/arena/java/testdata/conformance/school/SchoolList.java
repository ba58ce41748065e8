public class SchoolList {
  interface ComparableContent<ContentType> { public boolean isGreater(ContentType pContent); boolean isEqual(ContentType pContent); boolean isLess(ContentType pContent); }
  static class List<ContentType> {
    private class ListNode {
      private ContentType contentObject; private ListNode next;
      private ListNode(ContentType pContent) { contentObject = pContent; next = null; }
      public ContentType getContentObject() { return contentObject; }
      public ListNode getNextNode() { return this.next; }
    }
    ListNode first, last, current;
    public boolean isEmpty() { return first == null; }
    public boolean hasAccess() { return current != null; }
    public void next() { if (this.hasAccess()) current = current.getNextNode(); }
    public void toFirst() { current = first; }
    public ContentType getContent() { return hasAccess() ? current.getContentObject() : null; }
    public void append(ContentType p) { ListNode n = new ListNode(p); if (isEmpty()) first = last = n; else last = last.next = n; }
    public void concat(List<ContentType> pList) { if (pList != this && pList != null && !pList.isEmpty()) { if (isEmpty()) first = pList.first; else last.next = pList.first; last = pList.last; pList.first = pList.last = pList.current = null; } }
  }
  static class Suchbaum<ContentType extends ComparableContent<ContentType>> {
    private class BSTNode<CT extends ComparableContent<CT>> {
      private CT content; private Suchbaum<CT> left, right;
      public BSTNode(CT pContent) { this.content = pContent; left = new Suchbaum<CT>(); right = new Suchbaum<CT>(); }
    }
    private BSTNode<ContentType> node;
    public void insert(ContentType p) {
      if (node == null) this.node = new BSTNode<ContentType>(p);
      else if (p.isLess(this.node.content)) this.node.left.insert(p);
      else if (p.isGreater(node.content)) node.right.insert(p);
    }
    List<ContentType> inorder() { List<ContentType> l = new List<>(); if (node != null) { l.concat(node.left.inorder()); l.append(node.content); l.concat(node.right.inorder()); } return l; }
  }
  static class Eintrag implements ComparableContent<Eintrag> {
    int wert; Eintrag(int wert) { this.wert = wert; }
    public boolean isGreater(Eintrag e) { return wert > e.wert; } public boolean isEqual(Eintrag e) { return wert == e.wert; } public boolean isLess(Eintrag e) { return wert < e.wert; }
  }
  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String args[]) {
    Suchbaum<Eintrag> b = new Suchbaum();
    for (int z : new int[]{5, 3, 9, 3, 1, 7,}) b.insert(new Eintrag(z));
    List<Eintrag> l = b.inorder();
    for (l.toFirst(); l.hasAccess(); l.next()) System.out.print(l.getContent().wert + " ");
    List roh = l; roh.append("x"); roh.toFirst();
    System.out.println(((Eintrag) roh.getContent()).wert);
    List<Eintrag>[] faecher = new List[2]; faecher[0] = l;
    List<Eintrag>.ListNode knoten = faecher[0].first;
    System.out.println(knoten.next.contentObject.wert);
    try { for (l.toFirst(); l.hasAccess(); l.next()) { Eintrag e = l.getContent(); } } catch (ClassCastException e) { System.out.println("falscher Typ"); }
  }
}
