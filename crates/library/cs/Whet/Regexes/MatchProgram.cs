using System;
using System.Collections.Generic;

namespace Whet.Regexes;

internal enum Op
{
    Literal,
    Set,
    Anchor,
    Reference,

    /// <summary>Takes as many characters of the set as it may, and gives them back one by one.</summary>
    GreedyRun,

    /// <summary>A greedy run whose characters nothing after it could use, so that it gives none back.</summary>
    FinalRun,
    LazyRun,

    /// <summary>Goes on, and tries the target if that fails.</summary>
    Fork,
    Jump,

    // A loop keeps its count in its register, and where its last round began in the next one.
    StartLoop,
    GreedyLoop,
    LazyLoop,
    StartRound,

    SavePosition,
    RestorePosition,

    /// <summary>Mark notes how many choices are open, and Cut drops all those made since.</summary>
    Mark,
    Cut,
    Capture,
    JumpUnlessCaptured,
    Fail,
    Succeed,
}

internal struct Instruction(Op op)
{
    public Op Op = op;

    /// <summary>1 to read forwards, and -1 to read backwards.</summary>
    public int Step;
    public int Register, Target, Least, Most;
    public Node Node;
    public CharSet Set;
    public string Text;

    /// <summary>Unless one of these comes next, going on from here fails, and cuts no choices.</summary>
    public Outlook Outlook;
}

/// <summary>
/// A pattern compiled for the backtracking matcher. Its first registers hold each group's latest capture, and the one
/// after them the length of the log of captures.
/// </summary>
internal sealed class MatchProgram
{
    readonly List<Instruction> code = [];

    public readonly Instruction[] Code;
    public readonly GroupTable Groups;
    public readonly bool RightToLeft;
    public int RegisterCount;
    public readonly Node Root;
    public readonly bool AnchoredAtStart;

    /// <summary>Null from right to left, and where a match can start at one place only.</summary>
    public readonly Skipper Skipper;

    public MatchProgram(Node root, GroupTable groups, bool rightToLeft, bool hasTimeout)
    {
        (Root, Groups, RightToLeft, RegisterCount) = (root, groups, rightToLeft, groups.Numbers.Length + 1);
        Compile(root, rightToLeft ? -1 : 1);
        Emit(new(Op.Succeed));
        Code = code.ToArray();
        FindOutlooks();
        for (int i = 0; i < Code.Length; i++)
        {
            if (Code[i] is { Op: Op.GreedyRun, Step: 1 } && NeverGivesBack(Code[i].Set, i + 1))
                Code[i].Op = Op.FinalRun;
        }
        if (rightToLeft) return;
        AnchoredAtStart =
            Code[SkipBookkeeping(0)] is { Op: Op.Anchor, Node.Anchor: Anchor.TextStart or Anchor.SearchStart };
        if (!AnchoredAtStart) Skipper = new(root, Code[0].Outlook, onlyPrefix: hasTimeout);
    }

    int Emit(Instruction instruction)
    {
        code.Add(instruction);
        return code.Count - 1;
    }

    /// <summary>Makes an earlier instruction's target the next one.</summary>
    void Land(int jump) => code[jump] = code[jump] with { Target = code.Count };

    int EmitWithNewRegister(Op op)
    {
        Emit(new(op) { Register = RegisterCount });
        return RegisterCount++;
    }

    void Compile(Node node, int step)
    {
        switch (node.Kind)
        {
            case NodeKind.Character: Emit(new(Op.Literal) { Text = node.Character.ToString(), Step = step }); break;
            case NodeKind.Set: Emit(new(Op.Set) { Set = node.Set, Step = step }); break;
            case NodeKind.Anchor: Emit(new(Op.Anchor) { Node = node }); break;
            case NodeKind.Reference: Emit(new(Op.Reference) { Node = node, Step = step }); break;
            case NodeKind.Sequence: CompileSequence(node.Children, step); break;
            case NodeKind.Choice: CompileChoice(node.Children, step); break;
            case NodeKind.Repeat: CompileRepeat(node, step); break;
            case NodeKind.Look: CompileLook(node); break;
            case NodeKind.IfCaptured:
                CompileBranches(node, Emit(new(Op.JumpUnlessCaptured) { Register = node.Group }), step); break;
            case NodeKind.IfMatches: CompileBranches(node, CompileTest(node.Children[2], step), step); break;
            case NodeKind.Capture:
                int start = EmitWithNewRegister(Op.SavePosition);
                Compile(node.Children[0], step);
                Emit(new(Op.Capture) { Node = node, Register = start });
                break;
            case NodeKind.Atomic:
                int mark = EmitWithNewRegister(Op.Mark);
                Compile(node.Children[0], step);
                Emit(new(Op.Cut) { Register = mark });
                break;
        }
    }

    void CompileSequence(List<Node> parts, int step)
    {
        for (int i = step > 0 ? 0 : parts.Count - 1; (uint)i < parts.Count; i += step)
        {
            var literal = new TextBuffer(8);
            for (; step > 0 && i < parts.Count && parts[i].Kind == NodeKind.Character; i++)
                literal.Append(parts[i].Character);
            if (literal.Length > 0) Emit(new(Op.Literal) { Text = literal.Finish(), Step = step });
            if (i < parts.Count) Compile(parts[i], step);
        }
    }

    void CompileChoice(List<Node> options, int step)
    {
        var exits = new int[options.Count - 1];
        for (int i = 0; i < exits.Length; i++)
        {
            int fork = Emit(new(Op.Fork));
            Compile(options[i], step);
            exits[i] = Emit(new(Op.Jump));
            Land(fork);
        }
        Compile(options[^1], step);
        foreach (int exit in exits) Land(exit);
    }

    void CompileRepeat(Node repeat, int step)
    {
        var body = repeat.Children[0];
        while (body is { Kind: NodeKind.Sequence or NodeKind.Choice, Children: [var only] }) body = only;
        if (body.Kind is NodeKind.Character or NodeKind.Set)
        {
            var set = body.Set ?? CharSet.Of(body.Character, false);
            Emit(
                new(
                    repeat.Lazy
                        ? Op.LazyRun
                        : Op.GreedyRun) { Set = set, Least = repeat.Least, Most = repeat.Most, Step = step });
            return;
        }
        int counter = EmitWithNewRegister(Op.StartLoop);
        RegisterCount++;
        int test = Emit(
            new(
                repeat.Lazy
                    ? Op.LazyLoop
                    : Op.GreedyLoop) { Register = counter, Least = repeat.Least, Most = repeat.Most });
        Emit(new(Op.StartRound) { Register = counter });
        Compile(body, step);
        Emit(new(Op.Jump) { Target = test });
        Land(test);
    }

    void CompileLook(Node look)
    {
        int otherwise = CompileTest(look.Children[0], look.Behind ? -1 : 1),
            matched = look.Negative ? -1 : Emit(new(Op.Jump));
        if (!look.Negative) Land(otherwise);
        Emit(new(Op.Fail));
        Land(look.Negative ? otherwise : matched);
    }

    /// <summary>
    /// Goes on without moving if the node matches. Returns the instruction whose target is taken if it does not.
    /// </summary>
    int CompileTest(Node test, int step)
    {
        int position = EmitWithNewRegister(Op.SavePosition), mark = EmitWithNewRegister(Op.Mark),
            fork = Emit(new(Op.Fork));
        Compile(test, step);
        Emit(new(Op.Cut) { Register = mark });
        Emit(new(Op.RestorePosition) { Register = position });
        return fork;
    }

    void CompileBranches(Node conditional, int otherwise, int step)
    {
        Compile(conditional.Children[0], step);
        int exit = Emit(new(Op.Jump));
        Land(otherwise);
        Compile(conditional.Children[1], step);
        Land(exit);
    }

    int SkipBookkeeping(int index)
    {
        while (Code[index] is { Op: Op.SavePosition } or { Op: Op.Capture, Node.Popped: < 0 }) index++;
        return index;
    }

    bool NeverGivesBack(CharSet run, int next) =>
        Code[SkipBookkeeping(next)].Op == Op.Succeed || !(run.Outlook & Code[next].Outlook).HasCharacters;

    /// <summary>Loops lead backwards, so this goes on until nothing changes.</summary>
    void FindOutlooks()
    {
        for (bool changed = true; changed;)
        {
            changed = false;
            for (int i = Code.Length - 1; i >= 0; i--)
            {
                var outlook = OutlookOf(in Code[i], i + 1);
                changed |= !outlook.Is(Code[i].Outlook);
                Code[i].Outlook = outlook;
            }
        }
    }

    Outlook OutlookOf(in Instruction now, int next) => now.Op switch
    {
        _ when now.Step < 0 => Outlook.Anything,
        Op.Reference or Op.RestorePosition or Op.Cut or Op.Succeed => Outlook.Anything,
        Op.Fail => default,
        Op.Literal => Outlook.Of(now.Text[0]),
        Op.Set => now.Set.Outlook,
        Op.GreedyRun or Op.LazyRun => now.Least > 0 ? now.Set.Outlook : now.Set.Outlook | Code[next].Outlook,
        Op.Jump => Code[now.Target].Outlook,
        Op.Fork or Op.GreedyLoop or Op.LazyLoop or Op.JumpUnlessCaptured =>
            Code[next].Outlook | Code[now.Target].Outlook,
        Op.Anchor when now.Node.Anchor is Anchor.TextEnd or Anchor.LastLineEnd or Anchor.LineEnd =>
            Code[next].Outlook & Outlook.Of('\n') with { End = true },
        _ => Code[next].Outlook,
    };
}
