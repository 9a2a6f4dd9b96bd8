using System;
using System.IO;
using System.Linq;
using System.Text;
using Anagura;

/// <summary>Runs the jobs of ../jobs.js.</summary>
internal static class Catalogue
{
    private static Floor floor = new Floor();
    private static Recipe recipe;
    private static ulong hash;

    public static bool Run(TextReader jobs)
    {
        int same = 0, changed = 0;
        for (string line = jobs.ReadLine(); line != null; line = jobs.ReadLine())
        {
            string[] words = line.Split('\t');
            if (words[0] != "expect") RunJob(words);
            else if (words[1] == $"{hash:x16}") ++same;
            else Console.WriteLine($"{++changed}: {hash:x16} {words[2]}");
        }
        Console.WriteLine($"{same} lines of the catalogue are the same, and {changed} differ");
        return same > 0 && changed == 0;
    }

    private static void RunJob(string[] words)
    {
        switch (words[0])
        {
            case "recipe":
                recipe = new Recipe();
                hash = 0xCBF29CE484222325;
                break;
            case "set":
                recipe.Set(words[1], words[2].Replace('\x1F', '\n'));
                break;
            case "mask":
                recipe.SetMask(words[2].Select(cell => cell == '1').ToArray(), int.Parse(words[1]), int.Parse(words[1]));
                break;
            case "generate":
                AddFloor(() => floor.Generate(recipe, words[1]));
                break;
            case "floor":
                AddFloor(() => floor.Generate(recipe, Seeds.OfFloor(ulong.Parse(words[1]), long.Parse(words[2]))));
                break;
            case "chunk":
                AddFloor(() => floor.GenerateChunk(recipe, ulong.Parse(words[1]), int.Parse(words[2]), int.Parse(words[3])));
                break;
            default:
                byte[] bytes = floor.Save();
                foreach (byte one in bytes) Add(one);
                floor = new Floor();
                AddFloor(() => floor.Load(bytes));
                break;
        }
    }

    private static void AddByte(int one) => hash = (hash ^ (byte)one) * 0x100000001B3;

    private static void Add(params int[] numbers)
    {
        foreach (int number in numbers)
        {
            for (int shift = 0; shift < 64; shift += 8) AddByte((byte)((ulong)(uint)number >> shift));
        }
    }

    private static void Add(string words)
    {
        foreach (byte one in Encoding.UTF8.GetBytes(words)) AddByte(one);
    }

    private static void AddFloor(Action make)
    {
        try
        {
            make();
            AddByte(0);
        }
        catch (AnaguraException error)
        {
            AddByte(-1 - (int)error.Code);
        }
        foreach (TileKind tile in floor.GetTiles()) AddByte((int)tile);
        foreach (Marker marker in floor.GetMarkers())
        {
            Add((int)marker.Kind, marker.At.X, marker.At.Y, marker.Id);
            Add(marker.Name);
        }
        foreach (Doorway door in floor.GetDoorways().Where(door => door.Kind >= DoorKind.Secret))
        {
            Add(door.Cells.X, door.Cells.Y, door.Way.X, door.Way.Y);
        }
        Zone[] zones = floor.GetZones();
        TerrainKind[] terrains = floor.GetTerrains();
        int[] zoneGrid = floor.GetZoneGrid(), terrainGrid = floor.GetTerrainGrid();
        for (int i = 0; i < zoneGrid.Length; ++i)
        {
            if (zoneGrid[i] >= 0 || terrainGrid[i] >= 0) Add(i);
            if (zoneGrid[i] >= 0) Add(zones[zoneGrid[i]].Role);
            if (terrainGrid[i] >= 0) Add(terrains[terrainGrid[i]].Name);
        }
    }
}
