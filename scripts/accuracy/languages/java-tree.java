// Reads paths from stdin, and prints for each, as a line of JSON, the definitions that javac's parser finds.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

class Definitions {
  static final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  static final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);

  static String read(String path) throws IOException {
    var problems = new DiagnosticCollector<JavaFileObject>();
    var task = (JavacTask) compiler.getTask(null, files, problems, List.of("-proc:none"), null, files.getJavaFileObjects(path));
    CompilationUnitTree unit = task.parse().iterator().next();
    if (problems.getDiagnostics().stream().anyMatch(problem -> problem.getKind() == Diagnostic.Kind.ERROR)) {
      return "{\"valid\":false}";
    }
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    var definitions = new StringJoiner(",", "{\"valid\":true,\"definitions\":[", "]}");
    new TreePathScanner<Void, Void>() {
      void add(CharSequence name, Tree tree) {
        long first = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, tree));
        long last = unit.getLineMap().getLineNumber(positions.getEndPosition(unit, tree) - 1);
        definitions.add("{\"name\":\"%s\",\"startLine\":%d,\"endLine\":%d}".formatted(name, first, last));
      }

      @Override
      public Void visitClass(ClassTree tree, Void nothing) {
        if (tree.getSimpleName().length() > 0) add(tree.getSimpleName(), tree);
        return super.visitClass(tree, nothing);
      }

      @Override
      public Void visitMethod(MethodTree tree, Void nothing) {
        var owner = (ClassTree) getCurrentPath().getParentPath().getLeaf();
        add(tree.getName().contentEquals("<init>") ? owner.getSimpleName() : tree.getName(), tree);
        return super.visitMethod(tree, nothing);
      }
    }.scan(unit, null);
    return definitions.toString();
  }

  public static void main(String[] args) throws IOException {
    var paths = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var output = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    for (String path; (path = paths.readLine()) != null; ) output.println(read(path));
  }
}
