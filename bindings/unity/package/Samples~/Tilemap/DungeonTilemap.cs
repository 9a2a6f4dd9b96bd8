using UnityEngine;
using UnityEngine.Tilemaps;

namespace Anagura.Samples
{
    /// <summary>Add it to a Tilemap, give it tiles, and press Play.</summary>
    [RequireComponent(typeof(Tilemap))]
    public sealed class DungeonTilemap : MonoBehaviour
    {
        public string seed = "42";
        public int width = 60;
        public int height = 40;
        public TileBase wall, road, room, door;

        private void Start()
        {
            using (var recipe = new Recipe(width, height, new RoomScatter(), new RoadCarver(), new Doors()))
            using (var floor = new Floor())
            {
                floor.Generate(recipe, seed);
                Paint(floor, GetComponent<Tilemap>());
            }
        }

        private void Paint(Floor floor, Tilemap tilemap)
        {
            TileBase[] pictures = { null, wall, road, room, door }; // In the order of TileKind.
            TileKind[] tiles = floor.GetTiles();
            var block = new TileBase[tiles.Length];
            for (int y = 0; y < height; ++y)
            {
                int row = height - 1 - y; // A floor's rows go down, and a Tilemap's go up.
                for (int x = 0; x < width; ++x) block[row * width + x] = pictures[(int)tiles[y * width + x]];
            }
            tilemap.ClearAllTiles();
            tilemap.SetTilesBlock(new BoundsInt(0, 0, 0, width, height, 1), block);
        }
    }
}
