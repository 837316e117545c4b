// A sheet of light, brightest at its edges, for the next gate.
shader_type spatial;
render_mode unshaded, cull_disabled, shadows_disabled;

uniform vec4 color : source_color;

void fragment() {
	vec2 from_center = abs(UV - 0.5) * 2.0;
	float edge = max(from_center.x, from_center.y);
	float ripple = 0.5 + 0.5 * sin(edge * 16.0 + TIME * 5.0);
	ALBEDO = color.rgb;
	ALPHA = color.a * (0.18 + pow(edge, 3.0) * (0.45 + 0.3 * ripple));
}
