// Reads paths from stdin, and prints for each, as a line of JSON, the definitions that scalac's parser finds.
import dotty.tools.dotc.CompilationUnit
import dotty.tools.dotc.ast.untpd.*
import dotty.tools.dotc.core.Contexts.{Context, ContextBase}
import dotty.tools.dotc.core.Flags
import dotty.tools.dotc.parsing.Parsers.Parser
import dotty.tools.dotc.reporting.StoreReporter
import dotty.tools.dotc.util.SourceFile
import java.nio.file.{Files, Paths}

/** The parser makes up a class for `new A {...}`, and a constructor for each class. An enum's cases do not count. */
def nameOf(tree: MemberDef)(using Context): Option[String] = tree match
  case _ if tree.mods.is(Flags.Given) || tree.mods.isEnumCase => None
  case method: DefDef if method.name.toString == "<init>" =>
    Option.when(!method.unforcedRhs.equals(EmptyTree))("this")
  case definition: TypeDef if !definition.isClassDef => None
  case _: DefDef | _: TypeDef | _: ModuleDef => Some(tree.name.toString).filter(_.nonEmpty)
  case _ => None

def definitionsIn(path: String, text: String, dialect: String): Option[Seq[String]] =
  val source = SourceFile.virtual(path, text)
  val base = ContextBase().initialCtx.fresh.setReporter(StoreReporter()).setSource(source)
  base.setSetting(base.settings.source, dialect)
  given Context = base.setCompilationUnit(CompilationUnit(source, mustExist = false)(using base))
  val found = Seq.newBuilder[String]
  val walker = new UntypedTreeTraverser:
    def traverse(tree: Tree)(using Context): Unit =
      tree match
        case member: MemberDef =>
          for name <- nameOf(member) do
            val written = name.replace("\\", "\\\\").replace("\"", "\\\"")
            val Seq(first, last) = Seq(member.span.start, member.span.end - 1).map(source.offsetToLine(_) + 1)
            found += s"""{"name":"$written","startLine":$first,"endLine":$last}"""
        case _ =>
      traverseChildren(tree)
  val file = Parser(source).parse()
  Option.when(!base.reporter.hasErrors) { walker.traverse(file); found.result() }

@main def definitions(): Unit =
  val output = java.io.PrintStream(System.out, true, "UTF-8")
  for path <- scala.io.Source.fromInputStream(System.in, "UTF-8").getLines() do
    val text = String(Files.readAllBytes(Paths.get(path)), "UTF-8")
    // A file does not say whether it is Scala 2.
    val found = LazyList("3.4", "3.0-migration").flatMap(dialect => scala.util.Try(definitionsIn(path, text, dialect)).toOption.flatten)
    output.println(found.headOption.fold("""{"valid":false}""")(_.mkString("""{"valid":true,"definitions":[""", ",", "]}")))
