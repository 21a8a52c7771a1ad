import java.util.Hashtable;
import java.util.Vector;

/** Vector and Hashtable: a queue of names, and a table of counts. */
public class Collections implements Kernel {
    public int run() {
        String[] names = new String[200];
        for (int i = 0; i < names.length; i++) names[i] = "sprite" + i;
        Vector queue = new Vector();
        Hashtable counts = new Hashtable();
        int sum = 0;
        for (int i = 0; i < 100000; i++) {
            queue.addElement(names[i * 13 % names.length]);
            if (queue.size() <= 20) continue;
            String name = (String) queue.elementAt(0);
            queue.removeElementAt(0);
            Integer count = (Integer) counts.get(name);
            counts.put(name, new Integer(count == null ? 1 : count.intValue() + 1));
            for (int j = 0; j < queue.size(); j++) sum += ((String) queue.elementAt(j)).length();
        }
        return sum + ((Integer) counts.get(names[7])).intValue();
    }
}
