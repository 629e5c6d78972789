"""The `ray` command, patched for a cluster of several nodes on one machine.

Ray either refuses a second node or listens on all interfaces. This allows one on loopback.
"""

from ray._private import ray_constants, services
from ray.scripts import scripts


def main() -> None:
    ray_constants.ENABLE_RAY_CLUSTER = True
    services.get_node_ip_address = lambda address=None: "127.0.0.1"
    scripts.main()


if __name__ == "__main__":
    main()
