# Draws a scene with Godot's own Light2D and LightOccluder2D, every light moving, and prints the median ms a frame.
# Settings come from the environment: SCENE (required), FRAMES, WARM_UP, PICTURE.
extends SceneTree

const FALLOFF_SIZE = 256

var lights = []
var times = []
var frames = 10
var warm_up = 2
var last = 0


func _initialize():
	var file = File.new()
	file.open(OS.get_environment("SCENE"), File.READ)
	var scene = parse_json(file.get_as_text())
	if OS.get_environment("FRAMES") != "":
		frames = int(OS.get_environment("FRAMES"))
	if OS.get_environment("WARM_UP") != "":
		warm_up = int(OS.get_environment("WARM_UP"))
	var floor_rect = ColorRect.new()
	floor_rect.rect_size = Vector2(scene["size"][0], scene["size"][1])
	root.add_child(floor_rect)
	var ambient = CanvasModulate.new()
	ambient.color = Color(scene["lighting"]["ambient"])
	root.add_child(ambient)
	var falloff = make_falloff()
	for entry in scene["lights"]:
		add_light(entry, falloff)
	for entry in scene["hulls"]:
		add_hull(entry)


func _idle(_delta):
	var now = OS.get_ticks_usec()
	if last > 0:
		times.append((now - last) / 1000.0)
	last = now
	for light in lights:
		light.position.x += 0.5 if times.size() % 2 == 0 else -0.5
	if times.size() < frames + warm_up:
		return
	if OS.get_environment("PICTURE") != "":
		var picture = root.get_texture().get_data()
		picture.flip_y()
		picture.save_png(OS.get_environment("PICTURE"))
	var settled = times.slice(warm_up, times.size() - 1)
	settled.sort()
	print("ms ", settled[settled.size() / 2])
	# Godot draws once more before it quits.
	for light in lights:
		light.hide()
	quit()


func make_falloff():
	var image = Image.new()
	image.create(FALLOFF_SIZE, FALLOFF_SIZE, false, Image.FORMAT_RGBA8)
	image.lock()
	var half = FALLOFF_SIZE / 2.0
	for y in FALLOFF_SIZE:
		for x in FALLOFF_SIZE:
			var t = min(1.0, Vector2(x + 0.5 - half, y + 0.5 - half).length() / half)
			var value = 1.0 - t * t * (3.0 - 2.0 * t)
			image.set_pixel(x, y, Color(value, value, value))
	image.unlock()
	var texture = ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_FILTER)
	return texture


func add_light(entry, falloff):
	var light = Light2D.new()
	light.texture = falloff
	light.texture_scale = 2.0 * entry["radius"] / FALLOFF_SIZE
	light.position = Vector2(entry["position"][0], entry["position"][1])
	light.color = Color(entry["color"])
	light.energy = entry["power"]
	light.shadow_enabled = true
	root.add_child(light)
	lights.append(light)


func add_hull(entry):
	var points = PoolVector2Array()
	for point in entry["points"]:
		points.append(Vector2(point[0], point[1]))
	var occluder = LightOccluder2D.new()
	occluder.occluder = OccluderPolygon2D.new()
	occluder.occluder.polygon = points
	root.add_child(occluder)
