using UnityEngine;

namespace Anagura.Samples
{
    /// <summary>Add it to an empty object, and press Play. Without prefabs it places cubes.</summary>
    public sealed class DungeonBlocks : MonoBehaviour
    {
        public string seed = "42";
        public int width = 40;
        public int height = 40;
        public GameObject wall, ground;

        private void Start()
        {
            using (var recipe = new Recipe(width, height, new RoomScatter(), new RoadCarver(), new TrimWalls()))
            using (var floor = new Floor())
            {
                floor.Generate(recipe, seed);
                TileKind[] tiles = floor.GetTiles();
                for (int i = 0; i < tiles.Length; ++i)
                {
                    if (tiles[i] != TileKind.None) Place(tiles[i] == TileKind.Wall, i % width, i / width);
                }
            }
        }

        private void Place(bool isWall, int x, int y)
        {
            GameObject prefab = isWall ? wall : ground;
            GameObject block = prefab != null ? Instantiate(prefab) : GameObject.CreatePrimitive(PrimitiveType.Cube);
            block.transform.SetParent(transform, false);
            block.transform.localPosition = new Vector3(x - width / 2, isWall ? 0 : -1, height / 2 - y);
        }
    }
}
