// The script on the level's root. It is the same for every level: all that it needs is in the nodes' metadata.
import type { Version } from './values';

export function levelScript(version: Version): string {
  const beforeDraw =
    version === 3
      ? 'VisualServer.connect("frame_pre_draw", self, "_scroll")'
      : 'RenderingServer.frame_pre_draw.connect(_scroll)';
  return `# Written by Gloam, and replaced by the next export.
extends Node2D

# The seconds that animations have run. Set it to jump.
var time = 0.0
var playing = true

var _entities = {}
var _groups = {}
var _lights = {}
var _animated = []
var _flipbooks = []
var _scrolling = []


func _ready():
	_groups = get_meta("gloam")["groups"].duplicate(true)
	_gather(self)
	# The camera has settled by then, so no layer lags a frame behind it.
	var _status = ${beforeDraw}


func _process(delta):
	if playing:
		time += delta
	for light in _animated:
		_shine(light)
	for node in _flipbooks:
		_flip(node)


# The node of the light, hull, marker, layer or sprite with this id, or null.
func entity(id):
	return _entities.get(id)


# The markers of one type, such as "spawn".
func markers(type):
	var found = []
	for marker in $Markers.get_children():
		if marker.has_meta("gloam") and marker.get_meta("gloam")["type"] == type:
			found.append(marker)
	return found


# Dims and tints a group's baked and live lights. A power of 0 switches it off.
func set_group(group, power, tint = Color(1, 1, 1)):
	if not _groups.has(group):
		push_error("The level has no light group named " + str(group))
		return
	_groups[group] = {"power": power, "tint": [tint.r, tint.g, tint.b]}
	for light in _lights.get(group, []):
		if is_instance_valid(light):
			light.visible = power > 0
			_shine(light)


func set_door(id, open):
	var door = entity(id)
	if not is_instance_valid(door) or not door.get_meta("gloam").has("door"):
		push_error("The level has no door with the id " + str(id))
		return
	door.visible = not open


func _gather(parent):
	for node in parent.get_children():
		_gather(node)
		if not node.has_meta("gloam"):
			continue
		var data = node.get_meta("gloam")
		if data.has("id"):
			_entities[data["id"]] = node
		if data.has("group"):
			if not _lights.has(data["group"]):
				_lights[data["group"]] = []
			_lights[data["group"]].append(node)
		if data.has("tracks"):
			_animated.append(node)
		if data.has("frames"):
			_flipbooks.append(node)
		if data.has("parallax"):
			_scrolling.append(node)


func _color(value):
	if value is Array:
		return Color(value[0], value[1], value[2])
	return Color(value, value, value)


func _shine(light):
	if not is_instance_valid(light):
		return
	var data = light.get_meta("gloam")
	var group = _groups.get(data["group"], {"power": 1, "tint": 1})
	var color = _color(data["color"]) * _color(group["tint"])
	for track in data.get("tracks", []):
		var values = track["values"]
		var place = fposmod(float(time) / track["period"], 1.0) * values.size()
		var before = _color(values[int(place) % values.size()])
		var after = _color(values[(int(place) + 1) % values.size()])
		color *= before.${version === 3 ? 'linear_interpolate' : 'lerp'}(after, place - int(place))
	color *= float(data["power"] * group["power"])
	light.color = Color(color.r, color.g, color.b)


func _flip(node):
	if not is_instance_valid(node):
		return
	var frames = node.get_meta("gloam")["frames"]
	var loop = 0.0
	for duration in frames:
		loop += duration
	if loop == 0.0:
		return
	var left = fposmod(time, loop)
	for index in range(frames.size()):
		node.get_child(index).visible = left >= 0.0 and left < frames[index]
		left -= frames[index]


func _scroll():
	if not is_inside_tree():
		return
	var to_level = get_global_transform_with_canvas().affine_inverse()
	var centre = to_level * (get_viewport_rect().size / 2.0)
	for layer in _scrolling:
		if is_instance_valid(layer):
			var data = layer.get_meta("gloam")
			var lag = Vector2(1.0 - data["parallax"][0], 1.0 - data["parallax"][1])
			layer.position = lag * (centre - Vector2(data["parallax_origin"][0], data["parallax_origin"][1]))
`;
}
