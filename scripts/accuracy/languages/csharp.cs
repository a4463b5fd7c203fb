using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

// A compiler sees one side of each #if, and a reader sees all. So a file is parsed under several sets of
// symbols, and its definitions are those of every set under which it is valid.
public static class RoslynOracle
{
    record Found(string Name, int NameStart, int End, int StartLine, int EndLine);

    public static string Verdict(string path)
    {
        // `#if false` is a branch like any other.
        var text = Regex.Replace(File.ReadAllText(path), @"(?<=#\s*if\s+)false\b", "NEVER");
        var trees = SymbolSets(Parse(text, [])).Select(symbols => Parse(text, symbols)).Where(IsValid).ToList();
        if (trees.Count == 0) return JsonSerializer.Serialize(new { valid = false });
        var definitions = trees
            .SelectMany(tree => tree.GetRoot().DescendantNodes().Select(Find).Where(found => found != null))
            // One header with a body in each branch, or one body with a header in each, is one definition.
            .GroupBy(found => found.NameStart, (_, same) => Widest(same))
            .GroupBy(found => (found.Name, found.End), (_, same) => Widest(same))
            .Select(found => new { name = found.Name, startLine = found.StartLine, endLine = found.EndLine });
        var nodes = trees.SelectMany(tree => tree.GetRoot().DescendantNodes()).ToList();
        var measures = new
        {
            calls = Items(nodes.Select(Called).OfType<SimpleNameSyntax>(), name => name.Identifier.Text),
            imports = Items(nodes.OfType<UsingDirectiveSyntax>().Select(used => used.NamespaceOrType), type => type.ToString()),
            parameters = nodes.Where(node => Find(node) != null).DistinctBy(node => Find(node).NameStart).SelectMany(Parameters),
        };
        return JsonSerializer.Serialize(new { valid = true, definitions, measures });
    }

    static IEnumerable<object[]> Items<T>(IEnumerable<T> nodes, Func<T, string> text) where T : SyntaxNode =>
        nodes.DistinctBy(node => node.SpanStart)
            .Select(node => new object[] { node.GetLocation().GetLineSpan().StartLinePosition.Line + 1, text(node) });

    static IEnumerable<object[]> Parameters(SyntaxNode node) =>
        node.ChildNodes().OfType<ParameterListSyntax>().SelectMany(list => list.Parameters).Select((parameter, index) =>
        {
            var required = parameter.Default != null || parameter.Modifiers.Any(SyntaxKind.ParamsKeyword) ? "" : "required";
            var text = $"{index}|{parameter.Identifier.Text}|{required}|{parameter.Type}|{parameter.Default?.Value}";
            return new object[] { Find(node).StartLine, Regex.Replace(text, @"[\s()]", "") };
        });

    static SyntaxNode Called(SyntaxNode node) => node switch
    {
        InvocationExpressionSyntax call => LastName(call.Expression),
        ObjectCreationExpressionSyntax made => LastName(made.Type),
        _ => null,
    };

    static SyntaxNode LastName(SyntaxNode node) => node switch
    {
        MemberAccessExpressionSyntax member => member.Name,
        MemberBindingExpressionSyntax member => member.Name,
        QualifiedNameSyntax qualified => qualified.Right,
        AliasQualifiedNameSyntax qualified => qualified.Name,
        ParenthesizedExpressionSyntax outer => LastName(outer.Expression),
        NullableTypeSyntax nullable => LastName(nullable.ElementType),
        PostfixUnaryExpressionSyntax sure => LastName(sure.Operand),
        _ => node,
    };

    static SyntaxTree Parse(string text, IEnumerable<string> symbols) =>
        CSharpSyntaxTree.ParseText(text, new CSharpParseOptions(LanguageVersion.Preview, preprocessorSymbols: symbols));

    // CS1029 is #error.
    static bool IsValid(SyntaxTree tree) =>
        !tree.GetDiagnostics().Any(found => found.Severity == DiagnosticSeverity.Error && found.Id != "CS1029");

    // Every subset of a few symbols; of more, those with at most two in or at most one out.
    static IEnumerable<IEnumerable<string>> SymbolSets(SyntaxTree tree)
    {
        var all = tree.GetRoot().DescendantNodes(descendIntoTrivia: true)
            .OfType<ConditionalDirectiveTriviaSyntax>()
            .SelectMany(directive => directive.Condition.DescendantNodesAndSelf().OfType<IdentifierNameSyntax>())
            .Select(name => name.Identifier.Text).Distinct().ToList();
        if (all.Count <= 6)
            return Enumerable.Range(0, 1 << all.Count).Select(bits => all.Where((_, at) => (bits >> at & 1) == 1));
        var pairs = all.SelectMany((first, at) => all.Skip(at).Select(second => new[] { first, second }));
        return [[], all, .. pairs, .. all.Select(one => all.Where(other => other != one))];
    }

    static Found Widest(IEnumerable<Found> same) => same.First() with
    {
        End = same.Max(found => found.End),
        StartLine = same.Min(found => found.StartLine),
        EndLine = same.Max(found => found.EndLine),
    };

    static Found Find(SyntaxNode node)
    {
        var (name, token) = node switch
        {
            TypeDeclarationSyntax type => (type.Identifier.Text, type.Identifier),
            MethodDeclarationSyntax method => (method.Identifier.Text, method.Identifier),
            LocalFunctionStatementSyntax local => (local.Identifier.Text, local.Identifier),
            ConstructorDeclarationSyntax made => (made.Identifier.Text, made.Identifier),
            DestructorDeclarationSyntax ended => ("~" + ended.Identifier.Text, ended.Identifier),
            OperatorDeclarationSyntax sign => ("operator " + sign.OperatorToken.Text, sign.OperatorKeyword),
            ConversionOperatorDeclarationSyntax cast => ("operator " + cast.Type, cast.OperatorKeyword),
            _ => ("", default),
        };
        // An extension block is a type with no name.
        if (name == "") return null;
        var lines = node.GetLocation().GetLineSpan();
        return new Found(name, token.SpanStart, node.Span.End, lines.StartLinePosition.Line + 1, lines.EndLinePosition.Line + 1);
    }
}
