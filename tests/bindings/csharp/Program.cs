using System;

internal static class Program
{
    private static int Main(string[] words)
    {
        if (words.Length == 0) return Catalogue.Run(Console.In) && Checks.Run() ? 0 : 1;
        if (words[0] == "soak") return Measure.Soak() ? 0 : 1;
        Measure.Race();
        return 0;
    }
}
