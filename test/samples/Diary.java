import java.util.Enumeration;
import javax.microedition.location.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.pim.*;

/** The MIDlet in format-2.jamjar. It prints all that it finds stored, and first writes it if it has the attribute "Writes". */
public class Diary extends MIDlet implements Runnable {
    /** Monday 1 January 2007, at 09:00 UTC. */
    private static final long NEW_YEAR = 1167642000000L;
    private static final long WEEK = 7 * 24 * 3600 * 1000L;

    protected void startApp() {
        new Thread(this).start();
    }

    public void run() {
        try {
            ContactList contacts = (ContactList) PIM.getInstance().openPIMList(PIM.CONTACT_LIST, PIM.READ_WRITE);
            EventList events = (EventList) PIM.getInstance().openPIMList(PIM.EVENT_LIST, PIM.READ_WRITE);
            ToDoList tasks = (ToDoList) PIM.getInstance().openPIMList(PIM.TODO_LIST, PIM.READ_WRITE);
            if (getAppProperty("Writes") != null) {
                writeItems(contacts, events, tasks);
                writeLandmarks();
            }
            printItems(contacts, events, tasks);
            printLandmarks(null);
            String[] stores = LandmarkStore.listLandmarkStores();
            for (int i = 0; stores != null && i < stores.length; i++) printLandmarks(stores[i]);
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    private static void writeItems(ContactList contacts, EventList events, ToDoList tasks) throws Exception {
        contacts.addCategory("Food");
        Contact contact = contacts.createContact();
        contact.addStringArray(Contact.NAME, 0, new String[] {"Caf\u00e9", null, "Corner"});
        contact.addString(Contact.TEL, Contact.ATTR_WORK | Contact.ATTR_PREFERRED, "+12025550101");
        contact.addBinary(Contact.PHOTO, 0, "R0lGOA==".getBytes(), 0, 8);
        contact.addToCategory("Food");
        contact.commit();

        RepeatRule rule = new RepeatRule();
        rule.setInt(RepeatRule.FREQUENCY, RepeatRule.WEEKLY);
        rule.setInt(RepeatRule.DAY_IN_WEEK, RepeatRule.MONDAY);
        rule.setInt(RepeatRule.COUNT, 3);
        rule.addExceptDate(NEW_YEAR + WEEK);
        Event event = events.createEvent();
        event.addDate(Event.START, 0, NEW_YEAR);
        event.addInt(Event.ALARM, 0, 600);
        event.setRepeat(rule);
        event.commit();

        ToDo task = tasks.createToDo();
        task.addString(ToDo.SUMMARY, 0, "Buy tea");
        task.addBoolean(ToDo.COMPLETED, 0, true);
        task.commit();
    }

    private static void writeLandmarks() throws Exception {
        AddressInfo address = new AddressInfo();
        address.setField(AddressInfo.CITY, "Suva");
        QualifiedCoordinates place = new QualifiedCoordinates(-18.125, 178.5, Float.NaN, 20, Float.NaN);
        LandmarkStore.getInstance(null).addCategory("Food");
        LandmarkStore.getInstance(null).addLandmark(new Landmark("Market", "Fruit", place, address), "Food");
        LandmarkStore.createLandmarkStore("Trips");
        LandmarkStore.getInstance("Trips").addLandmark(new Landmark("Somewhere", null, null, null), null);
        LocationProvider.getInstance(null).getLocation(-1);
    }

    private static void printItems(ContactList contacts, EventList events, ToDoList tasks) throws Exception {
        for (Enumeration all = contacts.items(); all.hasMoreElements();) {
            Contact contact = (Contact) all.nextElement();
            String[] name = contact.getStringArray(Contact.NAME, 0);
            System.out.println("contact " + name[Contact.NAME_OTHER] + " " + name[Contact.NAME_FAMILY] + " "
                + contact.getString(Contact.TEL, 0) + " " + contact.getAttributes(Contact.TEL, 0) + " "
                + new String(contact.getBinary(Contact.PHOTO, 0)) + " " + contact.getCategories()[0] + " of "
                + contacts.getCategories().length);
        }
        for (Enumeration all = events.items(); all.hasMoreElements();) {
            Event event = (Event) all.nextElement();
            String line = "event " + event.getInt(Event.ALARM, 0) + " in weeks";
            Enumeration dates = event.getRepeat().dates(event.getDate(Event.START, 0), 0, NEW_YEAR + 9 * WEEK);
            while (dates.hasMoreElements()) line += " " + (((java.util.Date) dates.nextElement()).getTime() - NEW_YEAR) / WEEK;
            System.out.println(line);
        }
        for (Enumeration all = tasks.items(); all.hasMoreElements();) {
            ToDo task = (ToDo) all.nextElement();
            System.out.println("task " + task.getString(ToDo.SUMMARY, 0) + " " + task.getBoolean(ToDo.COMPLETED, 0));
        }
    }

    private static void printLandmarks(String name) throws Exception {
        LandmarkStore store = LandmarkStore.getInstance(name);
        Enumeration categories = store.getCategories();
        String category = categories.hasMoreElements() ? (String) categories.nextElement() : null;
        for (Enumeration all = store.getLandmarks(category, null); all != null && all.hasMoreElements();) {
            Landmark landmark = (Landmark) all.nextElement();
            QualifiedCoordinates at = landmark.getQualifiedCoordinates();
            String line = "landmark " + name + " " + category + " " + landmark.getName() + " " + landmark.getDescription();
            if (at != null) {
                line += " " + at.getLatitude() + " " + at.getLongitude() + " " + at.getAltitude() + " " + at.getHorizontalAccuracy()
                    + " " + landmark.getAddressInfo().getField(AddressInfo.CITY);
            }
            System.out.println(line);
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
