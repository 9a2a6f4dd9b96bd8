# Prints what the sample reads of floor.json's terrain, doorways, roles and names.
extends SceneTree


func _init():
	var map = load("res://anagura_map.gd").new()
	map.load_file("res://floor.json")
	var tile_map = TileMap.new()
	map.paint(tile_map, {"~": 1})
	map.paint_terrain(tile_map, {"lava": 2})
	print("other ", tile_map.get_used_cells_by_id(1).size())
	print("lava ", tile_map.get_used_cells_by_id(2).size())
	var door = map.doorways_of("one_way")[0]
	print("one_way ", door.cells, " ", door.way)
	print("shop ", map.chambers_of("shop"))
	print("rat ", map.cells_of("spawn", "rat"))
	tile_map.free()
	quit()
