// Stands in for the little of Unity that the samples use, so that they are compiled and run.

using System;
using System.Linq;
using System.Reflection;
using Anagura.Samples;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace UnityEngine
{
    public enum PrimitiveType { Cube }

    public struct Vector3
    {
        public Vector3(float x, float y, float z) => this.y = y;
        public float y;
    }

    public struct BoundsInt
    {
        public BoundsInt(int x, int y, int z, int width, int height, int depth) => cells = width * height * depth;
        public int cells;
    }

    public class RequireComponent : Attribute
    {
        public RequireComponent(Type type) { }
    }

    public class Transform
    {
        public int childCount;
        public Vector3 localPosition;
        public void SetParent(Transform parent, bool worldPositionStays) => ++parent.childCount;
    }

    public class GameObject
    {
        public Transform transform = new Transform();
        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject();
    }

    public class MonoBehaviour
    {
        public Transform transform = new Transform();
        public T GetComponent<T>() where T : new() => new T();
        public static GameObject Instantiate(GameObject original) => new GameObject();
    }
}

namespace UnityEngine.Tilemaps
{
    public class TileBase { }

    public class Tilemap
    {
        public static int painted;
        public void ClearAllTiles() => painted = 0;
        public void SetTilesBlock(BoundsInt bounds, TileBase[] tiles) => painted = tiles.Take(bounds.cells).Count(tile => tile != null);
    }
}

internal static class Player
{
    private static int Main()
    {
        var blocks = new DungeonBlocks();
        foreach (object sample in new object[] { blocks, new DungeonTilemap { room = new TileBase() } })
        {
            sample.GetType().GetMethod("Start", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(sample, null);
        }
        Console.WriteLine($"The samples placed {blocks.transform.childCount} blocks and {Tilemap.painted} room tiles");
        return blocks.transform.childCount > 100 && Tilemap.painted > 100 ? 0 : 1;
    }
}
