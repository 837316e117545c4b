// A chequered or planked top and banded sides, laid out in world space so that any block can wear it.
shader_type spatial;
render_mode specular_disabled;

uniform vec3 top : source_color;
uniform vec3 top_alternate : source_color;
uniform vec3 side : source_color;
uniform vec3 side_alternate : source_color;
// Tiles per metre along X and Z. Zero along one gives planks.
uniform vec2 tiles = vec2(0.5);

varying vec3 world;
varying float upness;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	upness = normalize(mat3(MODEL_MATRIX) * NORMAL).y;
}

// A square wave from -1 to 1 that fades out where it would shimmer.
float wave(float x) {
	float triangle = abs(fract(x * 0.5 + 0.25) - 0.5) * 2.0 - 0.5;
	return clamp(triangle / max(fwidth(x), 0.001), -1.0, 1.0);
}

void fragment() {
	vec2 tile = world.xz * tiles + 0.5 * step(tiles, vec2(0.0));
	vec3 above = mix(top, top_alternate, 0.5 + 0.5 * wave(tile.x) * wave(tile.y));
	vec3 beside = mix(side, side_alternate, 0.5 + 0.5 * wave(world.y * 1.25 + 0.5));
	ALBEDO = upness > 0.7 ? above : beside;
}
