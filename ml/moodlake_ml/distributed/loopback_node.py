"""The `ray` command, for a cluster on one machine.

Ray either refuses a second node, or has every node listen on all interfaces. This allows the node.
"""

from ray._private import ray_constants, services
from ray.scripts import scripts


def main() -> None:
    ray_constants.ENABLE_RAY_CLUSTER = True
    services.get_node_ip_address = lambda address=None: "127.0.0.1"
    scripts.main()


if __name__ == "__main__":
    main()
