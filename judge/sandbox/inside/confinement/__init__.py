"""Confine a child: the isolation levels, and the guards of the kernel that they are made of."""
