// Reads paths from stdin, and prints for each, as a line of JSON, the definitions that kotlinc's parser finds.
import com.intellij.openapi.util.Disposer;
import com.intellij.psi.*;
import com.intellij.psi.util.PsiTreeUtil;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;
import org.jetbrains.kotlin.cli.jvm.compiler.*;
import org.jetbrains.kotlin.config.*;
import org.jetbrains.kotlin.psi.*;

class Definitions {
  /** To kotlinc, the comments around a definition are part of it. */
  static boolean isLayout(PsiElement element) {
    return element instanceof PsiComment || element instanceof PsiWhiteSpace || element.getTextLength() == 0;
  }

  static long lineOf(String text, int offset) {
    return 1 + text.chars().limit(offset).filter(c -> c == '\n').count();
  }

  static String nameOf(KtDeclaration declaration) {
    if (declaration instanceof KtSecondaryConstructor) return "constructor";
    boolean counts = declaration instanceof KtClassOrObject || declaration instanceof KtNamedFunction;
    return counts && !(declaration instanceof KtEnumEntry) ? declaration.getName() : null;
  }

  static String read(KtPsiFactory factory, Path path) throws IOException {
    String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replace("\r\n", "\n").replace("\uFEFF", "");
    KtFile file = factory.createFile(path.getFileName().toString(), text);
    if (PsiTreeUtil.findChildOfType(file, PsiErrorElement.class) != null) return "{\"valid\":false}";
    var definitions = new StringJoiner(",", "{\"valid\":true,\"definitions\":[", "]}");
    for (KtDeclaration declaration : PsiTreeUtil.findChildrenOfType(file, KtDeclaration.class)) {
      String name = nameOf(declaration);
      if (name == null) continue;
      PsiElement first = declaration.getFirstChild();
      while (isLayout(first)) first = first.getNextSibling();
      PsiElement last = declaration.getLastChild();
      while (isLayout(last)) last = last.getPrevSibling();
      definitions.add("{\"name\":\"%s\",\"startLine\":%d,\"endLine\":%d}".formatted(
          name.replace("\\", "\\\\").replace("\"", "\\\""),
          lineOf(text, first.getTextRange().getStartOffset()),
          lineOf(text, last.getTextRange().getEndOffset())));
    }
    return definitions.toString();
  }

  public static void main(String[] args) throws IOException {
    var configuration = new CompilerConfiguration();
    configuration.put(CommonConfigurationKeys.MESSAGE_COLLECTOR_KEY, MessageCollector.Companion.getNONE());
    var environment = KotlinCoreEnvironment.createForProduction(
        Disposer.newDisposable(), configuration, EnvironmentConfigFiles.JVM_CONFIG_FILES);
    var factory = new KtPsiFactory(environment.getProject(), false);
    var paths = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var output = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    for (String path; (path = paths.readLine()) != null; ) output.println(read(factory, Path.of(path)));
    System.exit(0);
  }
}
