"""Find submissions that are alike, without running them. `compare.compare` is the way in.

1. `source_code` reads a submission, and parses what it can.
2. `statements` and `expressions` turn that into terms. A term says how a value is computed, in the
   `normal_forms` that many ways of writing it share.
3. `fingerprint` keeps the terms that the answer depends on. A shape is a hash of a term's top few
   levels. For broken code, `text_shapes` gives runs of tokens in their place.
4. `given` sets aside what the problem gave to everyone.
5. `scores` scores each pair by its shapes, `links` keeps the pairs that matter, and `evidence`
   finds the lines to show.
"""
