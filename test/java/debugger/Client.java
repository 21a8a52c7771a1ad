import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.util.*;

/** Debugs `Shop` through the JDK's JDI as an IDE would, suspending one thread at a time, and prints what it sees. */
public class Client {
    static final int TIMEOUT_MS = 20000;
    static final int ALONE = ObjectReference.INVOKE_SINGLE_THREADED;
    static VirtualMachine vm;
    static EventRequestManager requests;
    static EventSet stop;
    static ThreadReference thread;

    public static void main(String[] args) throws Exception {
        for (AttachingConnector connector : Bootstrap.virtualMachineManager().attachingConnectors()) {
            if (!connector.transport().name().equals("dt_socket")) continue;
            Map<String, Connector.Argument> options = connector.defaultArguments();
            options.get("hostname").setValue("127.0.0.1");
            options.get("port").setValue(args[0]);
            vm = connector.attach(options);
        }
        requests = vm.eventRequestManager();
        stop = vm.eventQueue().remove();
        say(stop.iterator().next() instanceof VMStartEvent, stop.suspendPolicy());

        ClassPrepareRequest outer = requests.createClassPrepareRequest();
        outer.addClassFilter("*Shop");
        ClassType shop = (ClassType) ((ClassPrepareEvent) next(outer)).referenceType();
        say(shop.name(), shop.sourceName(), shop.superclass().name(), shop.interfaces().get(0).name(), shop.allLineLocations().size());
        for (Field field : shop.fields()) say(field.name(), field.typeName(), field.isStatic(), field.isFinal());
        Method lambda = shop.locationsOfLine(65).get(0).method();
        say(lambda.name(), lambda.isSynthetic(), lambda.arguments().get(0).name());

        ThreadStartRequest starts = requests.createThreadStartRequest();
        starts.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        starts.enable();
        do {
            stop.resume();
            stop = vm.eventQueue().remove();
            thread = ((ThreadStartEvent) stop.iterator().next()).thread();
        } while (!thread.name().equals("keeper"));
        starts.disable();

        ClassPrepareRequest inner = requests.createClassPrepareRequest();
        inner.addClassFilter("Shop$*");
        inner.addClassExclusionFilter("*1");
        ClassType item = (ClassType) ((ClassPrepareEvent) next(inner)).referenceType();
        say(item.name(), shop.nestedTypes().contains(item));
        stopAt(item.methodsByName("<init>").get(0).location(), 1);
        step(StepRequest.STEP_OUT, null);

        // A step into the library, or into a class that is filtered, goes on to the next line.
        step(StepRequest.STEP_INTO, "java.*");
        step(StepRequest.STEP_INTO, "java.*");
        MethodEntryRequest entries = requests.createMethodEntryRequest();
        entries.addThreadFilter(thread);
        entries.addClassFilter(shop);
        say("entered", ((MethodEntryEvent) next(entries)).method().name(), thread.frame(0).getArgumentValues());
        for (int i = 0; i < 2; i++) {
            MethodExitRequest exits = requests.createMethodExitRequest();
            exits.addClassFilter("Shop");
            MethodExitEvent exit = (MethodExitEvent) next(exits);
            say("left", exit.location(), exit.returnValue());
        }

        stopAt(shop.locationsOfLine(57).get(0), 3);
        ObjectReference self = thread.frame(0).thisObject();
        StackFrame frame = thread.frame(0);
        for (LocalVariable local : frame.visibleVariables()) say(local.name(), local.typeName(), show(frame.getValue(local)));
        ArrayReference counts = (ArrayReference) frame.getValue(frame.visibleVariableByName("counts"));
        counts.setValues(1, Arrays.asList(vm.mirrorOf(-20), vm.mirrorOf(30)), 0, 2);
        frame.setValue(frame.visibleVariableByName("total"), vm.mirrorOf(-1L << 40));
        self.setValue(shop.fieldByName("rate"), vm.mirrorOf(-1.5));
        self.setValue(shop.fieldByName("grade"), vm.mirrorOf('\u4e2d'));
        ((ArrayReference) self.getValue(shop.fieldByName("signs"))).setValue(0, vm.mirrorOf("\u5f00\u95e8"));
        for (String name : new String[] {"takings", "rate", "grade", "signs"}) say(name, show(self.getValue(shop.fieldByName(name))));

        ObjectReference tea = item.newInstance(thread, item.methodsByName("<init>").get(0), Arrays.asList(self, vm.mirrorOf("tea"), vm.mirrorOf(9)), ALONE);
        Method toString = shop.superclass().concreteMethodByName("toString", "()Ljava/lang/String;");
        say(tea.invokeMethod(thread, toString, Collections.emptyList(), ALONE));
        say(shop.invokeMethod(thread, shop.methodsByName("square").get(0), Arrays.asList(vm.mirrorOf(12)), ALONE));
        ArrayReference fresh = ((ArrayType) counts.type()).newInstance(2);
        fresh.setValue(1, vm.mirrorOf(4));
        BreakpointRequest unused = requests.createBreakpointRequest(shop.locationsOfLine(59).get(0));
        unused.addInstanceFilter(tea);
        unused.enable();
        say(self.invokeMethod(thread, shop.methodsByName("sum").get(0), Arrays.asList(fresh), ALONE));
        try {
            self.invokeMethod(thread, shop.methodsByName("share").get(0), Arrays.asList(vm.mirrorOf(0)), ALONE);
        } catch (InvocationException e) {
            say("threw", e.exception().referenceType().name());
        }
        say(shop.classObject().reflectedType().name());
        step(StepRequest.STEP_OUT, null);
        step(StepRequest.STEP_OVER, null);
        say(thread.frame(0).getValue(thread.frame(0).visibleVariableByName("total")));

        stopAt(lambda.location(), 1);
        say(thread.frame(0).getArgumentValues());
        ExceptionEvent caught = (ExceptionEvent) next(inShop(requests.createExceptionRequest(null, true, false)));
        say(caught.exception().referenceType().name(), caught.location(), caught.catchLocation());
        step(StepRequest.STEP_OVER, null);

        // The other thread is suspended too, as an IDE's Pause button does, and only this one is resumed to step.
        stopAt(shop.locationsOfLine(101).get(0), 1);
        ObjectReference till = (ObjectReference) shop.getValue(shop.fieldByName("till"));
        vm.suspend();
        ThreadReference customer = till.waitingThreads().get(0);
        say(till.owningThread().name(), till.entryCount(), thread.ownedMonitors().equals(Arrays.asList(till)));
        say(customer.name(), customer.status(), till.equals(customer.currentContendedMonitor()), customer.suspendCount(), thread.suspendCount());
        thread.resume();
        step(StepRequest.STEP_OVER, null);
        customer.resume();
        ExceptionEvent uncaught = (ExceptionEvent) next(inShop(requests.createExceptionRequest(null, false, true)), true);
        say(uncaught.thread().name(), uncaught.exception().referenceType().name(), uncaught.location(), uncaught.catchLocation());

        ThreadDeathRequest deaths = requests.createThreadDeathRequest();
        deaths.addThreadFilter(customer);
        deaths.enable();
        stop.resume();
        say("died", ((ThreadDeathEvent) vm.eventQueue().remove(TIMEOUT_MS).iterator().next()).thread().name());
        vm.dispose();
    }

    static ExceptionRequest inShop(ExceptionRequest request) {
        request.addClassFilter("Shop*");
        return request;
    }

    static Event next(EventRequest request) throws Exception {
        return next(request, false);
    }

    /** Resumes, and waits for the request's event. */
    static Event next(EventRequest request, boolean resumeAll) throws Exception {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
        if (resumeAll) vm.resume();
        else stop.resume();
        while ((stop = vm.eventQueue().remove(TIMEOUT_MS)).iterator().next().request() != request) stop.resume();
        request.disable();
        return stop.iterator().next();
    }

    static void stopAt(Location location, int hit) throws Exception {
        BreakpointRequest request = requests.createBreakpointRequest(location);
        request.addCountFilter(hit);
        say("breakpoint", ((BreakpointEvent) next(request)).location());
    }

    static void step(int depth, String excluded) throws Exception {
        StepRequest request = requests.createStepRequest(thread, StepRequest.STEP_LINE, depth);
        if (excluded != null) request.addClassExclusionFilter(excluded);
        request.addCountFilter(1);
        Location location = ((StepEvent) next(request)).location();
        requests.deleteEventRequest(request);
        say("step", depth, location, location.codeIndex());
    }

    static Object show(Value value) {
        return value instanceof ArrayReference ? ((ArrayReference) value).getValues() : value;
    }

    static void say(Object... things) {
        StringBuilder line = new StringBuilder();
        for (char c : Arrays.toString(things).toCharArray()) line.append(c < 128 ? "" + c : String.format("\\u%04x", (int) c));
        System.out.println(line.substring(1, line.length() - 1));
    }
}
