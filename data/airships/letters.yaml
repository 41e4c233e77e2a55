# One mission marker for each desk of the mission office.
[A, B, C, D, E, F, G, H, I, J, K, L]
