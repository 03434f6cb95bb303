# Draws each scene that shots.json lists in a viewport of its own, and saves the picture and what the level holds.
extends SceneTree


func _initialize():
	var file = File.new()
	file.open("res://shots.json", File.READ)
	for shot in parse_json(file.get_as_text()):
		var view = Viewport.new()
		view.size = Vector2(shot.region[2], shot.region[3])
		view.usage = Viewport.USAGE_2D
		view.render_target_v_flip = true
		view.render_target_update_mode = Viewport.UPDATE_ALWAYS
		root.add_child(view)
		var loaded = load(shot.scene)
		var game = loaded.instance() if loaded is PackedScene else loaded.new()
		var level = game if loaded is PackedScene else game.level
		view.add_child(game)
		level.playing = false
		level.time = shot.get("time", 0.0)
		yield(self, "idle_frame")
		view.canvas_transform = Transform2D(0, -Vector2(shot.region[0], shot.region[1]))
		if shot.has("call"):
			game.call(shot.call)
		for _frame in range(2):
			yield(VisualServer, "frame_post_draw")
		var picture = view.get_texture().get_data()
		picture.convert(Image.FORMAT_RGB8)
		picture.save_png(shot.out + ".png")
		var markers = []
		for marker in level.get_node("Markers").get_children():
			markers.append(level.entity(marker.get_meta("gloam").id).get_meta("gloam"))
		var report = File.new()
		report.open(shot.out + ".json", File.WRITE)
		report.store_string(to_json(markers))
		report.close()
		view.queue_free()
	quit()
