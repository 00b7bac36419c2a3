// Shared by the attention shaders, whose workgroups are (four queries or keys, head, segment). Four share each read.
// They take `group` apart from Thread, since a barrier may follow a branch only on a value known to be uniform.
const LANES = 64u;

struct Head {
  firstQuery: u32,
  queries: u32,
  firstKey: u32,
  keys: u32,
  /// Where its [queries, keys] weights begin.
  block: u32,
  column: u32,
  size: u32,
  scale: f32,
}

fn headOf(group: vec3u) -> Head {
  let at = 5u * group.z;
  let queries = u32(segments(at + 1u));
  let keys = u32(segments(at + 3u));
  let block = u32(segments(at + 4u)) * p.heads + group.y * queries * keys;
  let size = p.width / p.heads;
  return Head(u32(segments(at)), queries, u32(segments(at + 2u)), keys, block, group.y * size, size, inverseSqrt(f32(size)));
}

/// Past the end the last one repeats, and one lane writes its result again.
fn fourOf(group: vec3u, count: u32) -> vec4u {
  return min(4u * group.x + vec4(0u, 1u, 2u, 3u), vec4(count - 1u));
}

fn queryStart(head: Head, query: u32) -> u32 {
  return (head.firstQuery + query) * p.width + head.column;
}

/// The key's value begins p.width further on.
fn keyStart(head: Head, key: u32) -> u32 {
  return select(head.firstKey + key, u32(keyRows(head.firstKey + key)), has_keyRows) * 2u * p.width + head.column;
}
