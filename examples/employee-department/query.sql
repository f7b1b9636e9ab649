select e.empno, e.ename, d.deptno, dname
from emp e
join dept d on e.deptno = d.deptno;
