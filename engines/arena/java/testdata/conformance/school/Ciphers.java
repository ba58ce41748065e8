import java.util.*;
import static java.lang.Math.*;
import static java.lang.System.out;
public class Ciphers {
  static String caesar(String t,int k){String r="";for(int i=0;i<t.length();i++){char c=t.charAt(i);if(Character.isUpperCase(c))c=(char)((c-'A'+k)%26+65);else if(c>='a'&&c<='z'){c+=k;if(c>'z')c-=26;}r+=c;}return r;}
  static int[] zaehle(String t)[] { int h[][] = new int[2][26], n = 0; for (char c : t.toLowerCase().toCharArray()) if (c >= 97 & c <= 122) h[n++ % 2][c - 'a']++; return h; }
  public static void main(String... a){
    out.println(caesar("Grüße vom Mars, Zora!",3));;
    out.println(Arrays.deepToString(zaehle("Wasser marsch")));
    out.println('a'+1+"b"+'c'+1+(char)('a'+1)+1.0f+1e2+07+0b11+0xFFL+1_0+.5+5.);
    out.printf("%-10s|%5d|%8.2f|%c|%b|%5s|%x|%o|%e|%,d|%+d|%03d%%%n","Wasser",42,PI,65,null,true,255,8,12345.678,1234567,5,7);
    out.printf(Locale.GERMANY,"%,.2f €%n",1234.5); out.format("%2$s %1$S %<s\n","a","ß");
    out.println(round(2.567*100)/100.0+" "+round(-2.5)+" "+(int)-2.7+" "+7/2*2.0+" "+-7%3+" "+floorMod(-7,3)+" "+(0.1+0.2)+" "+100*1.1f+" "+1/0.0+" "+(int)sqrt(-1)+" "+(long)pow(2,62));
    char[] w={'a','b'}; out.println(w); out.println(String.valueOf(w)+new String(w,1,1)+String.copyValueOf(w));
    out.println(Integer.toBinaryString(-5)+Integer.parseInt("1010",2)+Integer.toString(255,16)+String.format("%8s",Integer.toBinaryString(5)).replace(' ','0'));
    out.println(Character.getNumericValue('7')+Character.forDigit(11,16)+""+Character.toChars(97)[0]+Character.toString(98)+(int)'ä');
    out.println(new Integer(5).equals(5)+" "+new Double(2.5).intValue()+new Character('c')+new Boolean("TRUE")+Integer.MAX_VALUE+1);
    out.println(Arrays.toString("a;b;;c;;".split(";"))+Arrays.toString("1.2".split("."))+Arrays.toString("abc".split(""))+Arrays.toString(" a  b".split("\\s+")));
    try { out.printf("%d%n", 2.5); } catch (IllegalFormatException e) { out.println(e); }
    try { Integer.parseInt("3,5"); } catch (NumberFormatException | NullPointerException e) { out.println(e.getMessage()); }
    try { "abc".substring(2,1); } catch (Exception e) { out.println(e); }
    out.println("""
        Zeile "eins" \
        weiter\s
          %d
        """.formatted(3));
    int i=0; i=i++ + ++i; int[] f={0,0,0}; f[i]=i=1; out.println(i+Arrays.toString(f));
    long fak=1; for(int k=1;k<=25;fak*=k++); out.println(fak);
    byte b=(byte)200; b>>>=1; short s=10; s*=1.5; out.println(b+" "+s+" "+(true?1:'a')+(true?i:'a')+(true?1:2.0));
  }
}
