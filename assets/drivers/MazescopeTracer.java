import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

/**
 * Runs one case as MazescopeDriver does, and follows it through JDI with a breakpoint on each line.
 *
 * <p>It debugs its own virtual machine. Only the solution's thread ever stops, and the recorder reads its
 * tables directly, where a second machine would have to ask for each row.
 *
 * <p>The tracer listens, and the machine's debugging agent connects to it. An agent that listened would let
 * any local account run code as the user.
 */
public final class MazescopeTracer {
  /** JDI puts an object here, to turn its mirror into the object itself. */
  private static final Object[] MAILBOX = new Object[1];
  private static final int MOST_IDLE_LINES = 300;

  private static FutureTask<VirtualMachine> connection;

  private static final class Call {
    int depth;
    Method method;
    Location from;
  }

  private final VirtualMachine machine;
  private final ArrayReference mailbox;
  private final String[] source =
      new String(Files.readAllBytes(Path.of("solution.txt")), StandardCharsets.UTF_8)
          .split("\\r\\n?|\\n", -1);
  private final MazescopeRecorder recorder = new MazescopeRecorder();
  private final Map<ObjectReference, Object> objects = new HashMap<>();
  private final Map<ReferenceType, List<Field>> statics = new LinkedHashMap<>();
  private final Deque<Call> calls = new ArrayDeque<>();
  private final Deque<EventRequest> skipped = new ArrayDeque<>();
  /** The newest is followed: solutions start one to get a deep stack. */
  private final List<ThreadReference> threads = new ArrayList<>();

  private MazescopeTracer(VirtualMachine machine) throws IOException {
    this.machine = machine;
    ReferenceType ours = machine.classesByName("MazescopeTracer").get(0);
    mailbox = (ArrayReference) ours.getValue(ours.fieldByName("MAILBOX"));
    ClassPrepareRequest request = machine.eventRequestManager().createClassPrepareRequest();
    for (String library : List.of("java*", "jdk.*", "sun.*", "com.sun.*", "Mazescope*"))
      request.addClassExclusionFilter(library);
    request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
    request.enable();
  }

  public static void main(String[] arguments) throws Exception {
    VirtualMachine machine = connection.get();
    System.setOut(new PrintStream(new FileOutputStream(MazescopeRecorder.OUTPUT, true), true, "UTF-8"));
    String owner = MazescopeDriver.prepare(arguments);
    MazescopeTracer tracer = new MazescopeTracer(machine);
    Thread follower = new Thread(tracer::follow);
    follower.setDaemon(true);
    follower.start();
    Runtime.getRuntime().addShutdownHook(new Thread(tracer::finish));
    System.exit(MazescopeDriver.runCase(owner, 0));
  }

  /** Runs before the debugging agent starts, which then connects to the port. */
  public static void premain(String port) throws Exception {
    ListeningConnector connector = Bootstrap.virtualMachineManager()
                                       .listeningConnectors()
                                       .stream()
                                       .filter(found -> found.name().endsWith("SocketListen"))
                                       .findFirst()
                                       .orElseThrow();
    Map<String, Connector.Argument> options = connector.defaultArguments();
    options.get("localAddress").setValue("127.0.0.1");
    options.get("port").setValue(port);
    try {
      connector.startListening(options);
    } catch (IOException error) {
      // The agent must not connect to whoever has the port.
      MazescopeDriver.say("setup",
          "the tracer cannot listen on port " + port + " (" + error.getMessage()
              + "); each run takes another");
      Runtime.getRuntime().halt(2);
    }
    connection = new FutureTask<>(() -> {
      try {
        return connector.accept(options);
      } finally {
        connector.stopListening(options);
      }
    });
    new Thread(connection).start();
  }

  private void finish() {
    try {
      recorder.finish();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private void follow() {
    try {
      while (true) {
        EventSet events = machine.eventQueue().remove();
        for (Event event : events) {
          if (event instanceof ClassPrepareEvent) setBreakpoints(((ClassPrepareEvent) event).referenceType());
          if (event instanceof BreakpointEvent && !onLine((BreakpointEvent) event)) {
            // The rest of the run gives the answer.
            machine.eventRequestManager().deleteAllBreakpoints();
            machine.eventRequestManager().classPrepareRequests().forEach(EventRequest::disable);
          }
        }
        events.resume();
      }
    } catch (VMDisconnectedException ended) {
      return;
    } catch (Exception error) {
      System.err.println("\nmazescope-setup JDI cannot follow the program: " + error);
      Runtime.getRuntime().halt(2);
    }
  }

  private void setBreakpoints(ReferenceType type) throws AbsentInformationException {
    if (type.name().contains("$$Lambda")) return;
    List<Field> fields = new ArrayList<>(type.fields());
    fields.removeIf(field -> !field.isStatic() || field.isSynthetic() || field.isEnumConstant());
    if (!fields.isEmpty()) statics.put(type, fields);
    for (Method method : type.methods()) {
      if (method.isConstructor() || method.isStaticInitializer() || method.isBridge()) continue;
      for (Location location : method.allLineLocations()) {
        BreakpointRequest request = machine.eventRequestManager().createBreakpointRequest(location);
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
      }
    }
  }

  /** False once the record is over. */
  private boolean onLine(BreakpointEvent event) throws Exception {
    ThreadReference thread = event.thread();
    if (!threads.contains(thread)) {
      threads.add(thread);
      for (Call call : calls) call.depth = 0;
    }
    if (thread != threads.get(threads.size() - 1)) return true;
    int depth = thread.frameCount();
    List<StackFrame> frames = thread.frames(0, Math.min(depth, 3));
    Location here = event.location();
    Location from = frames.get(1).location();
    // A comparison runs in the middle of a container's own work.
    if (frames.stream().anyMatch(frame -> frame.location().declaringType().name().startsWith("java.util."))) {
      event.request().disable();
      return true;
    }
    while (!calls.isEmpty()
        && (calls.peek().depth > depth
            || calls.peek().depth == depth
                && !(calls.peek().method.equals(here.method()) && calls.peek().from.equals(from)))) {
      calls.pop();
      recorder.leave();
    }
    if (calls.isEmpty() || calls.peek().depth < depth) {
      Call call = new Call();
      call.depth = depth;
      call.method = here.method();
      call.from = from;
      calls.push(call);
      recorder.call(here.method().name(), lineOfHeading(here.method().name(), here.lineNumber()));
    }
    observe(frames.get(0));
    boolean goesOn = recorder.line(here.lineNumber());
    skipIfIdle(event.request());
    return goesOn;
  }

  /** Filling an array that is made for the largest case would use up the record, so such loops run free. */
  private void skipIfIdle(EventRequest breakpoint) {
    while (recorder.idleLines <= 1 && !skipped.isEmpty()) skipped.pop().enable();
    if (recorder.idleLines <= MOST_IDLE_LINES) return;
    breakpoint.disable();
    skipped.push(breakpoint);
    recorder.write("skip");
  }

  /** A class file knows only where a method's first statement is. */
  private int lineOfHeading(String method, int firstStatement) {
    for (int line = firstStatement; line > 0; --line) {
      if (source[line - 1].contains(method)) return line;
    }
    return firstStatement;
  }

  private void observe(StackFrame frame) throws Exception {
    Map<String, Object> shared = new LinkedHashMap<>();
    for (Map.Entry<ReferenceType, List<Field>> type : statics.entrySet()) {
      Map<Field, Value> values = type.getKey().getValues(type.getValue());
      for (Field field : type.getValue()) shared.put(field.name(), objectOf(values.get(field)));
    }
    shared.putAll(MazescopeRecorder.fieldsOf(objectOf(frame.thisObject())));
    List<LocalVariable> variables = new ArrayList<>(frame.visibleVariables());
    Collections.sort(variables);
    Map<LocalVariable, Value> values = frame.getValues(variables);
    Map<String, Object> local = new LinkedHashMap<>();
    for (LocalVariable variable : variables) local.put(variable.name(), objectOf(values.get(variable)));
    if (frame.location().method().name().equals("main")) local.remove(variables.get(0).name());
    recorder.observe(shared, local);
  }

  private Object objectOf(Value value) throws Exception {
    if (value == null) return null;
    if (value instanceof BooleanValue) return ((BooleanValue) value).value();
    if (value instanceof CharValue) return ((CharValue) value).value();
    if (value instanceof DoubleValue || value instanceof FloatValue)
      return ((PrimitiveValue) value).doubleValue();
    if (value instanceof PrimitiveValue) return ((PrimitiveValue) value).longValue();
    if (!objects.containsKey(value)) {
      mailbox.setValue(0, value);
      objects.put((ObjectReference) value, MAILBOX[0]);
    }
    return objects.get(value);
  }
}
