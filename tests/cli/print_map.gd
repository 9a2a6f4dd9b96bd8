# Loads floor.json into a TileMap, and prints what the TileMap then holds.
extends SceneTree

const GLYPHS = "#.,+ "


func _init():
	var map = load("res://anagura_map.gd").new()
	if map.load_file("res://floor.json"):
		var tile_map = TileMap.new()
		map.paint(tile_map, {"#": 0, ".": 1, ",": 2, "+": 3})
		var markers = {}
		for pair in [["start", "<"], ["exit", ">"], ["spawn", "*"]]:
			for cell in map.cells_of(pair[0]):
				markers[cell] = pair[1]
		print("seed ", map.data.seed)
		for y in range(map.size.y):
			var row = ""
			for x in range(map.size.x):
				row += markers.get(Vector2(x, y), GLYPHS[tile_map.get_cell(x, y)])
			print(row)
		tile_map.free()
	else:
		print("refused")
	quit()
