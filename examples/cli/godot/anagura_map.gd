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


# `tile_ids` gives the TileSet's id for each glyph, such as {"#": 0, ".": 1, ",": 1, "+": 2, "~": 3}.
func paint(tile_map: TileMap, tile_ids: Dictionary) -> void:
	tile_map.clear()
	for y in range(size.y):
		var row: String = data.tiles[y]
		for x in range(size.x):
			tile_map.set_cell(x, y, tile_ids.get(row[x], TileMap.INVALID_CELL))


# Paints over what `paint` did, by the terrain's name: {"water": 4, "bridge": 5}.
func paint_terrain(tile_map: TileMap, tile_ids: Dictionary) -> void:
	for terrain in data.get("terrain", []):
		if not tile_ids.has(terrain.name):
			continue
		for run in terrain.runs:
			for x in range(run.x, run.x + run.width):
				tile_map.set_cell(x, run.y, tile_ids[terrain.name])


# The cells of one kind of marker: "start", "exit", "lock", "key" or "spawn". With a name, such as
# "rat", only those of that name.
func cells_of(kind: String, name := "") -> PoolVector2Array:
	var cells := PoolVector2Array()
	for marker in data.markers:
		if marker.kind == kind and (name == "" or marker.get("name") == name):
			cells.append(Vector2(marker.x, marker.y))
	return cells


# The doorways of one kind: "door", "lock", "secret" or "one_way". Each has its `cells` as a Rect2,
# a lock's `id`, and the `way` that a one-way door allows.
func doorways_of(kind: String) -> Array:
	var found := []
	for door in data.get("doorways", []):
		if door.kind == kind:
			var way := Vector2(door.get("dx", 0), door.get("dy", 0))
			found.append({"cells": _bounds(door), "id": int(door.get("id", 0)), "way": way})
	return found


# The bounds of each chamber with a role, as a Rect2.
func chambers_of(role: String) -> Array:
	var found := []
	for chamber in data.chambers:
		if chamber.get("role") == role:
			found.append(_bounds(chamber))
	return found


func _bounds(item: Dictionary) -> Rect2:
	return Rect2(item.x, item.y, item.width, item.height)
