using System.Globalization;

namespace Anagura
{
    /// <summary>One step of a recipe. A setting that is left null has its default.</summary>
    public abstract class RecipeStep
    {
        internal RecipeStep()
        {
        }

        internal abstract string StepName { get; }

        internal abstract void WriteTo(SettingWriter writer);
    }

    /// <summary>Gives the settings of one step to a recipe, as text.</summary>
    internal sealed class SettingWriter
    {
        private readonly Recipe recipe;
        private readonly string address;

        internal SettingWriter(Recipe recipe, string address)
        {
            this.recipe = recipe;
            this.address = address;
        }

        internal void Write(string name, string text)
        {
            if (text != null) recipe.Set($"{address}.{name}", text);
        }

        internal void Write(string name, int? number) => Write(name, number?.ToString(CultureInfo.InvariantCulture));
        internal void Write(string name, IntRange? range) => Write(name, range?.ToString());
        internal void Write(string name, bool? truth) => Write(name, truth?.ToString());
        internal void Write(string name, Cell? cell) => Write(name, cell?.ToString());

        internal void Write(string name, int? index, string choices)
        {
            string[] names = choices.Split(' ');
            // The library names the choices when it refuses a number that is none of them.
            if (index >= 0 && index < names.Length) Write(name, names[index.Value]);
            else Write(name, index);
        }
    }
}
