using System.CodeDom.Compiler;

var text = new StringWriter();
var writer = new IndentedTextWriter(text, "->") { Indent = 1 };
writer.WriteLine("first");
writer.Indent++;
writer.Write(1.5);
writer.Write("a\nb");
writer.WriteLine('c');
writer.WriteLine();
writer.WriteLineNoTabs("bare");
writer.WriteLine("{0} {1}", 1, true);
writer.Indent -= 5;
writer.WriteLine((object)writer.Indent);
Console.Write(text);
