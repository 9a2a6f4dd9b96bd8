# A map that `anagura --output floor.json` wrote. For Godot 3.
extends Reference

var size := Vector2.ZERO
var data := {}


func load_file(path: String) -> bool:
	var file := File.new()
	if file.open(path, File.READ) != OK:
		return false
	var parsed := JSON.parse(file.get_as_text())
	if not parsed.result is Dictionary or parsed.result.get("format") != "anagura-map":
		return false
	if parsed.result.version != 1:
		return false
	data = parsed.result
	size = Vector2(data.width, data.height)
	return true


# `tile_ids` gives the TileSet's id for each glyph, such as {"#": 0, ".": 1, ",": 1, "+": 2}.
func paint(tile_map: TileMap, tile_ids: Dictionary) -> void:
	tile_map.clear()
	for y in range(size.y):
		var row: String = data.tiles[y]
		for x in range(size.x):
			tile_map.set_cell(x, y, tile_ids.get(row[x], TileMap.INVALID_CELL))


# The cells of one kind of marker: "start", "exit", "lock", "key" or "spawn".
func cells_of(kind: String) -> PoolVector2Array:
	var cells := PoolVector2Array()
	for marker in data.markers:
		if marker.kind == kind:
			cells.append(Vector2(marker.x, marker.y))
	return cells
